package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import stillpoint.ArraySupport;

/** Java's generics do not reach primitive types, so most methods come once for each. */
public final class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... elements) { return new FixedList<>(elements); }

    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static void sort(byte[] a) { sort(a, 0, a.length); }
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static void sort(double[] a) { sort(a, 0, a.length); }
    public static void sort(Object[] a) { sort(a, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }

    public static void sort(int[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(long[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(short[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(char[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(byte[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(float[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(double[] a, int from, int to) { PrimitiveArray.of(a).sort(from, to); }
    public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        Checks.arrayRange(from, to, a.length);
        Sorting.sort(a, from, to, order);
    }

    public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(Object[] a, Object key) { return binarySearch(a, 0, a.length, key); }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return PrimitiveArray.of(a).search(from, to, key);
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return PrimitiveArray.of(a).search(from, to, key);
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return PrimitiveArray.of(a).search(from, to, key);
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return PrimitiveArray.of(a).search(from, to, key);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return PrimitiveArray.of(a).search(from, to, key);
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return PrimitiveArray.of(a).search(from, to, PrimitiveArray.rankOf(key));
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return PrimitiveArray.of(a).search(from, to, PrimitiveArray.rankOf(key));
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return binarySearch(a, 0, a.length, key, order);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        Checks.arrayRange(from, to, a.length);
        return Sorting.search(asList(a), from, to, key, order);
    }

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(int[] a, int from, int to, int value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(long[] a, int from, int to, long value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(short[] a, int from, int to, short value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(char[] a, int from, int to, char value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(float[] a, int from, int to, float value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(double[] a, int from, int to, double value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        Checks.arrayRange(from, to, a.length);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void setAll(int[] a, IntUnaryOperator maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.applyAsDouble(i);
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> maker) {
        for (int i = 0; i < a.length; i++) a[i] = maker.apply(i);
    }

    public static int[] copyOf(int[] a, int length) { return copy(a, 0, a.length, new int[length], length); }
    public static long[] copyOf(long[] a, int length) { return copy(a, 0, a.length, new long[length], length); }
    public static short[] copyOf(short[] a, int length) { return copy(a, 0, a.length, new short[length], length); }
    public static char[] copyOf(char[] a, int length) { return copy(a, 0, a.length, new char[length], length); }
    public static byte[] copyOf(byte[] a, int length) { return copy(a, 0, a.length, new byte[length], length); }
    public static float[] copyOf(float[] a, int length) { return copy(a, 0, a.length, new float[length], length); }
    public static double[] copyOf(double[] a, int length) { return copy(a, 0, a.length, new double[length], length); }

    public static boolean[] copyOf(boolean[] a, int length) {
        return copy(a, 0, a.length, new boolean[length], length);
    }

    public static <T> T[] copyOf(T[] a, int length) {
        if (length < 0) throw new NegativeArraySizeException(String.valueOf(length));
        return copy(a, 0, a.length, (T[]) ArraySupport.like(a, length), length);
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return copy(a, from, a.length, new int[span(from, to)], to - from);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return copy(a, from, a.length, new long[span(from, to)], to - from);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return copy(a, from, a.length, new short[span(from, to)], to - from);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return copy(a, from, a.length, new char[span(from, to)], to - from);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return copy(a, from, a.length, new byte[span(from, to)], to - from);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return copy(a, from, a.length, new float[span(from, to)], to - from);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return copy(a, from, a.length, new double[span(from, to)], to - from);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return copy(a, from, a.length, new boolean[span(from, to)], to - from);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return copy(a, from, a.length, (T[]) ArraySupport.like(a, span(from, to)), to - from);
    }

    private static <A> A copy(A source, int from, int sourceLength, A target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    private static int span(int from, int to) {
        if (from > to || to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    public static boolean equals(int[] a, int[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(long[] a, long[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(short[] a, short[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(char[] a, char[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(byte[] a, byte[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(float[] a, float[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(double[] a, double[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == null || b == null ? a == b : PrimitiveArray.of(a).sameAs(PrimitiveArray.of(b));
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == null || b == null ? a == b : asList(a).equals(asList(b));
    }

    public static int hashCode(int[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (int element : a) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(long[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (long element : a) hash = 31 * hash + Long.hashCode(element);
        return hash;
    }

    public static int hashCode(short[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (short element : a) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(char[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (char element : a) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(byte[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (byte element : a) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(float[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (float element : a) hash = 31 * hash + Float.hashCode(element);
        return hash;
    }

    public static int hashCode(double[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (double element : a) hash = 31 * hash + Double.hashCode(element);
        return hash;
    }

    public static int hashCode(boolean[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (boolean element : a) hash = 31 * hash + Boolean.hashCode(element);
        return hash;
    }

    public static int hashCode(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object element : a) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    public static String toString(int[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(long[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(short[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(char[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(byte[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(float[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(double[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(boolean[] a) { return a == null ? "null" : PrimitiveArray.of(a).show(); }
    public static String toString(Object[] a) { return a == null ? "null" : asList(a).toString(); }

    public static boolean deepEquals(Object[] a, Object[] b) { return NestedArrays.equal(a, b); }
    public static int deepHashCode(Object[] a) { return NestedArrays.hash(a); }
    public static String deepToString(Object[] a) { return NestedArrays.show(a, new IdentityHashMap<>()); }
}
