package java.util;

import java.io.Serializable;
import java.util.concurrent.atomic.AtomicLong;
import stillpoint.Vm;

/** The 48-bit linear congruential generator that the Java platform specifies, so a seed gives the same numbers. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL, INCREMENT = 11, MASK = (1L << 48) - 1;
    private static long unseeded;

    private final AtomicLong state = new AtomicLong();
    /** Gaussians come in pairs. */
    private double spareGaussian;
    private boolean hasSpare;

    public Random() { this(freshSeed()); }
    public Random(long seed) { state.set((seed ^ MULTIPLIER) & MASK); }

    /** Made from the run's seed, so that a run can be repeated. */
    private static synchronized long freshSeed() {
        long seed = Vm.aboutRun(Vm.SEED, 0) + (++unseeded << 32);
        for (int round = 0; round < 3; round++) seed = (seed ^ seed >>> 29) * 0x9E3779B97F4A7C15L;
        return seed >>> 16;
    }

    public synchronized void setSeed(long seed) {
        state.set((seed ^ MULTIPLIER) & MASK);
        hasSpare = false;
    }

    protected int next(int bits) {
        while (true) {
            long old = state.get(), fresh = (old * MULTIPLIER + INCREMENT) & MASK;
            if (state.compareAndSet(old, fresh)) return (int) (fresh >>> (48 - bits));
        }
    }

    public boolean nextBoolean() { return next(1) != 0; }
    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public float nextFloat() { return next(24) * 0x1p-24f; }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }

    public int nextInt(int bound) {
        checkBound(bound > 0);
        if ((bound & -bound) == bound) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            // The last, incomplete run of remainders would favour the small ones.
            int draw = next(31), value = draw % bound;
            if (draw - value <= Integer.MAX_VALUE - (bound - 1)) return value;
        }
    }

    public int nextInt(int origin, int bound) { return (int) between(origin, bound, Integer.SIZE); }
    public long nextLong(long origin, long bound) { return between(origin, bound, Long.SIZE); }

    public long nextLong(long bound) {
        checkBound(bound > 0);
        return nextLong(0, bound);
    }

    public double nextDouble(double bound) {
        if (bound > 0 && bound < Double.POSITIVE_INFINITY) return nextDouble(0, bound);
        throw new IllegalArgumentException("bound must be finite and positive");
    }

    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        while (true) {
            double value = nextDouble() * (bound - origin) + origin;
            if (value < bound) return value;
        }
    }

    public void nextBytes(byte[] bytes) {
        int draw = 0;
        for (int i = 0; i < bytes.length; i++) {
            draw = i % 4 == 0 ? nextInt() : draw >> 8;
            bytes[i] = (byte) draw;
        }
    }

    /** Marsaglia's polar method. */
    public synchronized double nextGaussian() {
        hasSpare = !hasSpare;
        if (!hasSpare) return spareGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            spareGaussian = y * scale;
            return x * scale;
        }
    }

    private long between(long origin, long bound, int width) {
        checkRange(origin < bound);
        long span = bound - origin, largest = -1L >>> (65 - width);
        while (true) {
            long draw = width == Long.SIZE ? nextLong() : nextInt();
            if ((span & -span) == span) return origin + (draw & (span - 1));
            if (span < 0 || span > largest) {
                if (draw >= origin && draw < bound) return draw;
            } else {
                draw = draw >>> 1 & largest;
                if (draw - draw % span <= largest - (span - 1)) return origin + draw % span;
            }
        }
    }

    private static void checkBound(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be positive");
    }

    private static void checkRange(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be greater than origin");
    }
}
