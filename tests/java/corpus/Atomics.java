// The atomics and LongAdder, alone and contended, with a lock-free stack.
import java.util.concurrent.atomic.*;

public class Atomics {
    record Node(int value, Node next) { }

    public static void main(String[] args) throws InterruptedException {
        AtomicInteger count = new AtomicInteger(Integer.MAX_VALUE);
        System.out.println(count.incrementAndGet() + " " + count.getAndSet(5) + " " + count.compareAndSet(4, 0) + " "
            + count.updateAndGet(v -> v * 3) + " " + count.getAndAccumulate(2, Math::min) + " " + count);
        AtomicLong wide = new AtomicLong();
        AtomicBoolean claimed = new AtomicBoolean();
        AtomicIntegerArray cells = new AtomicIntegerArray(3);
        AtomicReference<Node> top = new AtomicReference<>();
        LongAdder adder = new LongAdder();
        Thread[] threads = new Thread[3];
        for (int t = 0; t < 3; t++) {
            threads[t] = new Thread(() -> {
                if (claimed.compareAndSet(false, true)) count.addAndGet(1000);
                for (int i = 0; i < 150; i++) {
                    count.getAndIncrement();
                    wide.addAndGet(0x100000001L);
                    cells.addAndGet(i % 3, i);
                    adder.add(i);
                    Node old;
                    do old = top.get(); while (!top.compareAndSet(old, new Node(i, old)));
                }
            });
            threads[t].start();
        }
        for (Thread t : threads) t.join();
        long sum = 0;
        for (Node n = top.getAndSet(null); n != null; n = n.next()) sum += n.value();
        System.out.println(count + " " + wide + " " + cells + " " + adder.sumThenReset() + " " + adder + " " + sum);
    }
}
