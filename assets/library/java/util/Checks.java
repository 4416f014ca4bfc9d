package java.util;

/** Argument checks, with the messages that programs see on HotSpot. */
final class Checks {
    private Checks() {}

    static <C extends Collection<?>> C notEmpty(C collection) {
        if (collection.isEmpty()) throw new NoSuchElementException();
        return collection;
    }

    static <T> T found(T element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    static void unchanged(int modCount, int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    /** A position lies between elements, so it may equal the size. */
    static void position(int index, int size) {
        if (index < 0 || index > size) throw badIndex(index, size);
    }

    static IndexOutOfBoundsException badIndex(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void listRange(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        ordered(from, to);
    }

    static void arrayRange(int from, int to, int length) {
        ordered(from, to);
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }

    private static void ordered(int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    static int capacity(int capacity, String complaint) {
        if (capacity < 0) throw new IllegalArgumentException(complaint + capacity);
        return capacity;
    }

    static float loadFactor(float factor, String complaint) {
        if (!(factor > 0)) throw new IllegalArgumentException(complaint + factor);
        return factor;
    }
}
