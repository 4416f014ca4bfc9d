// A loop replaced on the stack with a long, a double, a float and references live, and dead slots of other types.
public class HotLoopLocals {
    static long run(int rounds, long hash, double sum, String label) {
        int[] cell = {1};
        float ramp = 0;
        { Object dead = label + rounds; System.out.println(dead); }
        long untouched = hash * 3;
        for (int i = 0; i < rounds; i++) {
            hash = hash * 31 + i;
            sum += 0.125;
            ramp += 0.5f;
            if ((i & 1023) == 0) {
                cell = new int[] {cell[0] + i};
                System.out.println(label + " " + i + " " + hash + " " + sum + " " + ramp + " " + cell[0]);
            }
        }
        System.out.println(untouched + " " + sum + " " + ramp + " " + cell[0]);
        return hash;
    }

    public static void main(String[] args) {
        long first = run(8000, 1L << 40, -3.5, "first" + args.length);
        System.out.println(first + " " + run(10, first, 0, "second") + " " + run(0, 1, 1, "none"));
    }
}
