package java.util;

/** An iterator that gives something made from each element of another. */
abstract class Projection<S, E> implements Iterator<E> {
    final Iterator<S> source;

    Projection(Iterator<S> source) { this.source = source; }

    public boolean hasNext() { return source.hasNext(); }
    public void remove() { source.remove(); }
}
