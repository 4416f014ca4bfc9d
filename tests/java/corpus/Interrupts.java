// Interrupting sleep, wait and join, before and during the call, and what happens to the flag.
public class Interrupts {
    static void block(int how, Thread other) {
        Object lock = new Object();
        synchronized (lock) {
            try {
                if (how == 0) Thread.sleep(1_000_000);
                if (how == 1) lock.wait();
                if (how == 2) other.join();
                System.out.println("not reached");
            } catch (InterruptedException e) {
                System.out.println(how + " " + Thread.currentThread().isInterrupted() + " " + Thread.holdsLock(lock));
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread main = Thread.currentThread();
        main.interrupt();
        System.out.println(main.isInterrupted() + " " + Thread.interrupted() + " " + Thread.interrupted());
        for (int i = 0; i < 3; i++) {
            int how = i;
            main.interrupt();
            block(how, main);
            Thread t = new Thread(() -> block(how, main));
            t.start();
            t.join(2);
            System.out.println("still alive " + t.isAlive());
            t.interrupt();
            t.join();
        }
    }
}
