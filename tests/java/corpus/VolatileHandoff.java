// volatile fields of several types publish plain writes between two threads that take turns.
public class VolatileHandoff {
    static volatile int turn;
    volatile long wide;
    volatile double real;
    volatile byte small;
    volatile String text = "";
    int[] plain = {0};

    void play(int side) {
        for (int step = side; step < 10; step += 2) {
            while (turn != step) {
                try { Thread.sleep(1); } catch (InterruptedException e) { return; }
            }
            System.out.println(side + " " + wide + " " + real + " " + small + " " + text + " " + plain[0]);
            plain = new int[] {plain[0] + step};
            wide += 0x100000001L;
            real += 0.25;
            small += 50;
            text += step;
            turn = step + 1;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        VolatileHandoff game = new VolatileHandoff();
        Thread other = new Thread(() -> game.play(1));
        other.start();
        game.play(0);
        other.join();
        System.out.println(turn + " " + game.text);
    }
}
