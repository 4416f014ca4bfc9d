// Exceptions that are thrown through a few frames.
public class Exceptions {
    static int descend(int depth, int x) {
        if (depth > 0) return descend(depth - 1, x) + 1;
        if (x % 4 == 0) throw new IllegalStateException("no");
        return x;
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            try {
                sum += descend(5, i);
            } catch (IllegalStateException e) {
                sum += e.getMessage().length();
            }
        }
        System.out.println(sum);
    }
}
