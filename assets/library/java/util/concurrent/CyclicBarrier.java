package java.util.concurrent;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class CyclicBarrier {
    static final class Round {
        volatile int arrived;
        volatile boolean broken;
    }

    private static final int TIMED_OUT = -1;

    private final Lock lock = new ReentrantLock();
    private final Condition ended = lock.newCondition();
    private final int parties;
    private final Runnable action;
    private volatile Round round = new Round();

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int getParties() { return parties; }
    public int getNumberWaiting() { return round.arrived; }
    public boolean isBroken() { return round.broken; }
    public int await() throws InterruptedException, BrokenBarrierException { return arrive(Patience.ENDLESS); }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int toCome = arrive(Patience.of(timeout, unit));
        if (toCome == TIMED_OUT) throw new TimeoutException();
        return toCome;
    }

    public void reset() {
        lock.lock();
        try {
            breakRound();
            round = new Round();
        } finally {
            lock.unlock();
        }
    }

    private int arrive(long patience) throws InterruptedException, BrokenBarrierException {
        lock.lock();
        Round mine = round;
        try {
            if (mine.broken) throw new BrokenBarrierException();
            if (Thread.interrupted()) throw new InterruptedException();
            int toCome = parties - ++mine.arrived;
            if (toCome == 0) finishRound();
            while (round == mine && !mine.broken) {
                if (patience == Patience.NONE) return TIMED_OUT;
                patience = waitIn(mine, patience);
            }
            if (mine.broken) throw new BrokenBarrierException();
            return toCome;
        } finally {
            // Whoever leaves an unfinished round, for whatever reason, would keep the others waiting for ever.
            if (round == mine) breakRound();
            lock.unlock();
        }
    }

    private long waitIn(Round mine, long patience) throws InterruptedException {
        try {
            return Patience.spend(patience, ended);
        } catch (InterruptedException interruption) {
            if (round == mine && !mine.broken) throw interruption;
            Thread.currentThread().interrupt();
            return patience;
        }
    }

    private void finishRound() {
        if (action != null) action.run();
        round = new Round();
        ended.signalAll();
    }

    private void breakRound() {
        round.broken = true;
        round.arrived = 0;
        ended.signalAll();
    }
}
