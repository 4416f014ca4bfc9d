// A hot loop inside try and finally, whose handlers see the latest values of the locals.
public class HotLoopInTry {
    public static void main(String[] args) {
        long sum = 1L << 36;
        double half = 0;
        String last = "none";
        int[] data = new int[7000];
        int i = 0;
        try {
            for (; ; i++) {
                half += 0.5;
                try {
                    sum += data[i] + 5000 / (i & 1023);
                } catch (ArithmeticException e) {
                    last = "zero at " + i;
                    System.out.println(last + " " + sum + " " + half);
                } finally {
                    sum ^= i;
                }
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage() + " " + i + " " + sum + " " + half);
        } finally {
            System.out.println(last + " " + data.length);
        }
    }
}
