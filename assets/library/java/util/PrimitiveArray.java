package java.util;

/** Shows an array of any primitive type as a row of longs in the same order, so that one algorithm serves them all. */
abstract class PrimitiveArray {
    private static final int SHORT_RUN = 12;

    final int length;

    PrimitiveArray(int length) { this.length = length; }

    abstract long rank(int index);
    abstract String text(int index);
    abstract void swap(int i, int j);

    /** Among negative numbers, the bits count the wrong way. */
    static long rankOf(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    final void sort(int from, int to) {
        Checks.arrayRange(from, to, length);
        quicksort(from, to - 1);
    }

    /** Recurs only into the smaller part, which keeps the stack shallow. */
    private void quicksort(int low, int high) {
        while (high - low >= SHORT_RUN) {
            int split = partition(low, high);
            if (split - low < high - split) {
                quicksort(low, split);
                low = split + 1;
            } else {
                quicksort(split + 1, high);
                high = split;
            }
        }
        for (int i = low + 1; i <= high; i++) {
            for (int j = i; j > low && rank(j) < rank(j - 1); j--) swap(j, j - 1);
        }
    }

    /** The pivot's place is a hash of the bounds, so that no common pattern of input makes sorting quadratic. */
    private int partition(int low, int high) {
        long pivot = rank(low + ((low * 31 + high) * 0x9E3779B9 >>> 1) % (high - low));
        for (int i = low, j = high; ; swap(i++, j--)) {
            while (rank(i) < pivot) i++;
            while (rank(j) > pivot) j--;
            if (i >= j) return j;
        }
    }

    final int search(int from, int to, long key) {
        Checks.arrayRange(from, to, length);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            if (rank(middle) == key) return middle;
            if (rank(middle) < key) from = middle + 1;
            else to = middle;
        }
        return -from - 1;
    }

    final boolean sameAs(PrimitiveArray other) {
        if (length != other.length) return false;
        for (int i = 0; i < length; i++) {
            if (rank(i) != other.rank(i)) return false;
        }
        return true;
    }

    final String show() {
        StringJoiner all = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < length; i++) all.add(text(i));
        return all.toString();
    }

    static PrimitiveArray of(int[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i]; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { int kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(long[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i]; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { long kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(short[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i]; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { short kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(char[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i]; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { char kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(byte[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i]; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { byte kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(float[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return rankOf(a[i]); }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { float kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(double[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return rankOf(a[i]); }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { double kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }

    static PrimitiveArray of(boolean[] a) {
        return new PrimitiveArray(a.length) {
            long rank(int i) { return a[i] ? 1 : 0; }
            String text(int i) { return String.valueOf(a[i]); }
            void swap(int i, int j) { boolean kept = a[i]; a[i] = a[j]; a[j] = kept; }
        };
    }
}
