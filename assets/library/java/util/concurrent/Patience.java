package java.util.concurrent;

import java.util.concurrent.locks.Condition;

/** How long a thread will still wait: some nanoseconds, none, or for ever. */
final class Patience {
    static final long NONE = 0, ENDLESS = -1;

    private Patience() {}

    static long of(long timeout, TimeUnit unit) { return Math.max(unit.toNanos(timeout), NONE); }

    /** Returns what is left. */
    static long spend(long patience, Condition condition) throws InterruptedException {
        if (patience != ENDLESS) return Math.max(condition.awaitNanos(patience), NONE);
        condition.await();
        return ENDLESS;
    }
}
