// A pipeline over two blocking queues, with their capacity and timeouts.
import java.util.concurrent.*;

public class BlockingQueues {
    interface Stage { void run() throws InterruptedException; }

    static void start(Stage stage) {
        new Thread(() -> {
            try { stage.run(); } catch (InterruptedException e) { throw new Error(e); }
        }).start();
    }

    public static void main(String[] args) throws InterruptedException {
        BlockingQueue<Integer> numbers = new ArrayBlockingQueue<>(2);
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        System.out.println(numbers.offer(1) + " " + numbers.offer(2) + " " + numbers.offer(3) + " " + numbers);
        System.out.println(numbers.offer(3, 1, TimeUnit.MILLISECONDS) + " " + lines.poll(1, TimeUnit.MILLISECONDS));
        try { numbers.add(3); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        start(() -> {
            for (int i = 3; i <= 20; i++) numbers.put(i);
            numbers.put(-1);
        });
        start(() -> {
            for (int n; (n = numbers.take()) > 0; ) lines.put(n + " squared is " + n * n);
            lines.put("");
        });
        for (String line; !(line = lines.take()).isEmpty(); ) System.out.println(line);
        System.out.println(numbers.remainingCapacity() + " " + lines.size());
    }
}
