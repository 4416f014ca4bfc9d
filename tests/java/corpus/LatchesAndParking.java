// CountDownLatch, LockSupport's permit and TimeUnit.
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

public class LatchesAndParking {
    static volatile boolean released;

    public static void main(String[] args) throws InterruptedException {
        System.out.println(TimeUnit.SECONDS.toMillis(3) + " " + TimeUnit.NANOSECONDS.toMicros(-1999) + " "
            + TimeUnit.DAYS.toNanos(1L << 40) + " " + TimeUnit.HOURS.convert(150, TimeUnit.MINUTES));
        CountDownLatch start = new CountDownLatch(1), done = new CountDownLatch(3);
        int[] results = new int[3];
        for (int t = 0; t < 3; t++) {
            int id = t;
            new Thread(() -> {
                try { start.await(); } catch (InterruptedException e) { return; }
                results[id] = id + 10;
                done.countDown();
            }).start();
        }
        System.out.println(done.await(2, TimeUnit.MILLISECONDS) + " " + done.getCount());
        start.countDown();
        done.await();
        done.countDown();
        System.out.println(results[0] + results[1] * results[2] + " " + done.getCount());
        LockSupport.unpark(Thread.currentThread());
        LockSupport.park();
        LockSupport.parkNanos(1_000_000);
        Thread.currentThread().interrupt();
        LockSupport.park();
        System.out.println("interrupted " + Thread.interrupted());
        Thread parked = new Thread(() -> {
            while (!released) LockSupport.park();
            System.out.println("unparked");
        });
        parked.start();
        while (parked.getState() != Thread.State.WAITING) TimeUnit.MILLISECONDS.sleep(1);
        System.out.println("parked");
        released = true;
        LockSupport.unpark(parked);
        parked.join();
    }
}
