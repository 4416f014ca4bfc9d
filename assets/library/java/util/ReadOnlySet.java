package java.util;

class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    ReadOnlySet(Set<? extends E> source) { super(source); }

    /** HotSpot's order changes from run to run. This keeps the one given. */
    static <E> Set<E> of(Object... elements) {
        Set<E> set = new LinkedHashSet<>(elements.length);
        for (Object element : elements) {
            if (set.add((E) Objects.requireNonNull(element))) continue;
            throw new IllegalArgumentException("duplicate element: " + element);
        }
        return new ReadOnlySet<>(set);
    }

    public boolean equals(Object other) { return other == this || source.equals(other); }
    public int hashCode() { return source.hashCode(); }
}
