package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1_000), MILLISECONDS(1_000_000), SECONDS(1_000_000_000),
    MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }

    /** Gives the nearest long where the result would overflow. */
    public long convert(long duration, TimeUnit from) {
        if (from.nanos <= nanos) return duration / (nanos / from.nanos);
        long factor = from.nanos / nanos, most = Long.MAX_VALUE / factor;
        return duration > most ? Long.MAX_VALUE : duration < -most ? Long.MIN_VALUE : duration * factor;
    }

    public long toNanos(long duration) { return NANOSECONDS.convert(duration, this); }
    public long toMicros(long duration) { return MICROSECONDS.convert(duration, this); }
    public long toMillis(long duration) { return MILLISECONDS.convert(duration, this); }
    public long toSeconds(long duration) { return SECONDS.convert(duration, this); }
    public long toMinutes(long duration) { return MINUTES.convert(duration, this); }
    public long toHours(long duration) { return HOURS.convert(duration, this); }
    public long toDays(long duration) { return DAYS.convert(duration, this); }

    public void sleep(long timeout) throws InterruptedException {
        if (timeout > 0) Thread.sleep(toMillis(timeout), spareNanos(timeout));
    }

    public void timedJoin(Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) thread.join(toMillis(timeout), spareNanos(timeout));
    }

    public void timedWait(Object monitor, long timeout) throws InterruptedException {
        if (timeout > 0) monitor.wait(toMillis(timeout), spareNanos(timeout));
    }

    private int spareNanos(long duration) {
        return nanos < MILLISECONDS.nanos ? (int) (duration % MILLISECONDS.nanos * nanos % MILLISECONDS.nanos) : 0;
    }
}
