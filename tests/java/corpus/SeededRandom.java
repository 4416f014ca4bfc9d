// Random's specified sequences for every kind of value, and a seeded shuffle.
import java.util.*;

public class SeededRandom {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE + 12345}) {
            Random r = new Random(seed);
            System.out.println(r.nextInt() + " " + r.nextInt(10) + " " + r.nextInt(64) + " " + r.nextLong());
            for (int i = 0; i < 4; i++) System.out.print(r.nextInt((1 << 30) + 1) + " ");
            System.out.println(r.nextBoolean() + " " + r.nextFloat() + " " + r.nextDouble());
            System.out.println(Math.round(r.nextGaussian() * 1e8) + " " + Math.round(r.nextGaussian() * 1e8));
            byte[] bytes = new byte[6];
            r.nextBytes(bytes);
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
            Collections.shuffle(cards, r);
            r.setSeed(seed);
            System.out.println(Arrays.toString(bytes) + " " + cards + " " + r.nextInt());
        }
        try {
            new Random(1).nextInt(0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
