// System.exit from another thread ends everything at once, flushes a partial line and runs no finally block.
public class ExitStatus {
    static void leave(int depth) {
        try {
            System.out.println("depth " + depth);
            if (depth < 3) leave(depth + 1);
            System.out.print("leaving without a newline");
            System.out.flush();
            System.exit(depth);
        } finally {
            System.out.println("not reached");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread quitter = new Thread(() -> leave(0));
        System.out.println("start");
        try {
            quitter.start();
            quitter.join();
        } finally {
            System.out.println("not reached either");
        }
    }
}
