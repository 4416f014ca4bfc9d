package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

@FunctionalInterface
public interface Comparator<T> {
    int compare(T a, T b);
    boolean equals(Object other);

    default Comparator<T> reversed() {
        return new Comparator<T>() {
            public int compare(T a, T b) { return Comparator.this.compare(b, a); }
        };
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        Objects.requireNonNull(next);
        return new Comparator<T>() {
            public int compare(T a, T b) {
                int result = Comparator.this.compare(a, b);
                return result != 0 ? result : next.compare(a, b);
            }
        };
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(comparingInt(key)); }
    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) { return thenComparing(comparingLong(key)); }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(comparingDouble(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return new Comparator<T>() {
            public int compare(T a, T b) { return a.compareTo(b); }
        };
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Comparator.<T>naturalOrder().reversed();
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new Comparator<T>() {
            public int compare(T a, T b) {
                if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
                return order == null ? 0 : order.compare(a, b);
            }
        };
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return Comparator.<T>nullsFirst(order == null ? null : order.reversed()).reversed();
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return new Comparator<T>() {
            public int compare(T a, T b) { return order.compare(key.apply(a), key.apply(b)); }
        };
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return comparing(key, Comparator.<U>naturalOrder());
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return new Comparator<T>() {
            public int compare(T a, T b) { return Integer.compare(key.applyAsInt(a), key.applyAsInt(b)); }
        };
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return new Comparator<T>() {
            public int compare(T a, T b) { return Long.compare(key.applyAsLong(a), key.applyAsLong(b)); }
        };
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return new Comparator<T>() {
            public int compare(T a, T b) { return Double.compare(key.applyAsDouble(a), key.applyAsDouble(b)); }
        };
    }
}
