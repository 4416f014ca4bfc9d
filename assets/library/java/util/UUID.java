package java.util;

import java.io.Serializable;

public final class UUID implements Serializable, Comparable<UUID> {
    private final long high, low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /** Of version 4 and variant 2. The bits follow from the run's seed, so they are no secret. */
    public static UUID randomUUID() {
        Random random = new Random();
        return new UUID(random.nextLong() & ~0xF000L | 0x4000, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int version() { return (int) high >> 12 & 0xF; }
    public int hashCode() { return Long.hashCode(high ^ low); }
    public boolean equals(Object other) { return other instanceof UUID && compareTo((UUID) other) == 0; }
    public int compareTo(UUID o) { return high != o.high ? Long.compare(high, o.high) : Long.compare(low, o.low); }

    public String toString() {
        return hex(high >> 32, 8) + "-" + hex(high >> 16, 4) + "-" + hex(high, 4) + "-" + hex(low >> 48, 4) + "-"
                + hex(low, 12);
    }

    /** The top bit makes sure of 16 digits to choose from. */
    private static String hex(long bits, int digits) {
        return Long.toHexString(bits | Long.MIN_VALUE).substring(16 - digits);
    }
}
