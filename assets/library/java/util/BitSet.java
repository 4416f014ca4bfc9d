package java.util;

import java.io.Serializable;

public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() { this(64); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits + 63) >>> 6];
    }

    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return wordsInUse() == 0; }
    public boolean get(int bit) { return (word(wordOf(bit)) & 1L << bit) != 0; }
    public void set(int bit) { set(bit, true); }
    public void clear(int bit) { set(bit, false); }
    public void flip(int bit) { set(bit, !get(bit)); }
    public void set(int from, int to) { set(from, to, true); }
    public void clear(int from, int to) { set(from, to, false); }
    public void clear() { Arrays.fill(words, 0); }
    public int nextSetBit(int from) { return scan(from, 0); }
    public int nextClearBit(int from) { return scan(from, -1); }
    public long[] toLongArray() { return Arrays.copyOf(words, wordsInUse()); }

    public void set(int bit, boolean value) {
        int index = wordOf(bit);
        store(index, value ? word(index) | 1L << bit : word(index) & ~(1L << bit));
    }

    public void set(int from, int to, boolean value) {
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        for (int bit = from; bit < to; bit++) set(bit, value);
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        for (int i = other.words.length - 1; i >= 0; i--) store(i, word(i) | other.words[i]);
    }

    public void xor(BitSet other) {
        for (int i = other.words.length - 1; i >= 0; i--) store(i, word(i) ^ other.words[i]);
    }

    public int length() {
        int count = wordsInUse();
        return count == 0 ? 0 : 64 * count - Long.numberOfLeadingZeros(words[count - 1]);
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public Object clone() {
        BitSet twin = new BitSet(size());
        twin.or(this);
        return twin;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) text.add(String.valueOf(bit));
        return text.toString();
    }

    private long word(int index) { return index < words.length ? words[index] : 0; }

    private void store(int index, long word) {
        if (index >= words.length) {
            if (word == 0) return;
            words = Arrays.copyOf(words, Math.max(2 * words.length, index + 1));
        }
        words[index] = word;
    }

    private int wordsInUse() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count;
    }

    /** Finds the first bit that differs from the background, which is all zeros or all ones. */
    private int scan(int from, long background) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex < 0: " + from);
        int index = wordOf(from);
        for (long wanted = -1L << from; ; wanted = -1, index++) {
            long found = (word(index) ^ background) & wanted;
            if (found != 0) return 64 * index + Long.numberOfTrailingZeros(found);
            if (index >= words.length) return -1;
        }
    }

    private static int wordOf(int bit) {
        if (bit < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + bit);
        return bit >> 6;
    }
}
