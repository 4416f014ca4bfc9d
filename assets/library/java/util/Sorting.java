package java.util;

/** A stable merge sort for objects. A null comparator stands for their natural order. */
final class Sorting {
    private static final int SHORT_RUN = 12;

    private Sorting() {}

    static int compare(Object a, Object b, Comparator<?> order) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : ((Comparator<Object>) order).compare(a, b);
    }

    static void sort(Object[] array, int from, int to, Comparator<?> order) {
        sort(array, from, to, order, to - from > SHORT_RUN ? new Object[(to - from) / 2] : null);
    }

    private static void sort(Object[] array, int from, int to, Comparator<?> order, Object[] spare) {
        if (to - from <= SHORT_RUN) {
            insertEach(array, from, to, order);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(array, from, middle, order, spare);
        sort(array, middle, to, order, spare);
        System.arraycopy(array, from, spare, 0, middle - from);
        for (int left = 0, right = middle, out = from; out < right; out++) {
            array[out] = right < to && compare(array[right], spare[left], order) < 0 ? array[right++] : spare[left++];
        }
    }

    private static void insertEach(Object[] array, int from, int to, Comparator<?> order) {
        for (int i = from + 1; i < to; i++) {
            for (int j = i; j > from && compare(array[j], array[j - 1], order) < 0; j--) {
                Object moved = array[j];
                array[j] = array[j - 1];
                array[j - 1] = moved;
            }
        }
    }

    static int search(List<?> list, int from, int to, Object key, Comparator<?> order) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int side = compare(list.get(middle), key, order);
            if (side == 0) return middle;
            if (side < 0) from = middle + 1;
            else to = middle;
        }
        return -from - 1;
    }
}
