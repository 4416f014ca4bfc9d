package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> all) { return ReadOnlySet.of(new LinkedHashSet<>(all).toArray()); }
    static <E> Set<E> of(E... elements) { return ReadOnlySet.of(elements); }
    static <E> Set<E> of() { return ReadOnlySet.of(); }
    static <E> Set<E> of(E a) { return ReadOnlySet.of((Object) a); }
    static <E> Set<E> of(E a, E b) { return ReadOnlySet.of(a, b); }
    static <E> Set<E> of(E a, E b, E c) { return ReadOnlySet.of(a, b, c); }
    static <E> Set<E> of(E a, E b, E c, E d) { return ReadOnlySet.of(a, b, c, d); }
    static <E> Set<E> of(E a, E b, E c, E d, E e) { return ReadOnlySet.of(a, b, c, d, e); }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f) { return ReadOnlySet.of(a, b, c, d, e, f); }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) { return ReadOnlySet.of(a, b, c, d, e, f, g); }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) { return ReadOnlySet.of(a, b, c, d, e, f, g, h); }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ReadOnlySet.of(a, b, c, d, e, f, g, h, i);
    }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ReadOnlySet.of(a, b, c, d, e, f, g, h, i, j);
    }
}
