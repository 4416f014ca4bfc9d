// ReentrantLock and Condition: hold counts, tryLock, timeouts, and three threads that take turns.
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.*;

public class LocksAndConditions {
    static final ReentrantLock LOCK = new ReentrantLock();
    static final Condition[] TURNS = {LOCK.newCondition(), LOCK.newCondition(), LOCK.newCondition()};
    static int turn;

    static void play(int id) {
        for (int round = 0; round < 4; round++) {
            LOCK.lock();
            try {
                while (turn % 3 != id) TURNS[id].await();
                System.out.println("ABC".charAt(id) + " " + turn++);
                TURNS[turn % 3].signal();
            } catch (InterruptedException e) {
                throw new Error(e);
            } finally {
                LOCK.unlock();
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        LOCK.lock();
        System.out.println(LOCK.tryLock() + " " + TURNS[0].await(2, TimeUnit.MILLISECONDS) + " " + LOCK.getHoldCount());
        Thread other = new Thread(() -> {
            System.out.println(LOCK.tryLock() + " " + LOCK.isLocked() + " " + LOCK.isHeldByCurrentThread());
            try { LOCK.unlock(); } catch (IllegalMonitorStateException e) { System.out.println("not the owner"); }
            try { LOCK.lockInterruptibly(); } catch (InterruptedException e) { System.out.println("gave up"); }
        });
        other.start();
        other.interrupt();
        other.join();
        LOCK.unlock();
        LOCK.unlock();
        new Thread(() -> play(2)).start();
        new Thread(() -> play(1)).start();
        play(0);
    }
}
