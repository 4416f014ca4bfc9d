// System.arraycopy: overlap in both directions, every element size, partial copies and its checks.
import java.util.Arrays;

public class ArrayCopies {
    static void attempt(Object from, int at, Object to, int where, int count) {
        try {
            System.arraycopy(from, at, to, where, count);
            System.out.println("copied " + count);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        byte[] bytes = {1, 2, 3, 4, 5};
        char[] chars = {'a', 'b', 'c', 'd', 'e'};
        int[] ints = {1, 2, 3, 4, 5};
        double[] doubles = {1, 2, 3, 4, 5};
        String[] strings = {"a", "b", "c", "d", "e"};
        for (Object array : new Object[] {bytes, chars, ints, doubles, strings}) {
            attempt(array, 0, array, 1, 4);
            attempt(array, 2, array, 1, 3);
        }
        System.out.println(Arrays.toString(bytes) + new String(chars) + Arrays.toString(ints));
        System.out.println(Arrays.toString(doubles) + Arrays.toString(strings));
        attempt(ints, 5, ints, 5, 0);
        attempt(ints, 1, ints, 0, Integer.MAX_VALUE);
        attempt(ints, 0, ints, 0, -1);
        attempt(ints, 0, new float[5], 0, 0);
        attempt("text", 0, chars, 0, 1);
        attempt(null, 0, ints, 0, 0);
        System.gc();
        attempt(new Object[] {"young" + ints[0], null, 3, "never"}, 0, strings, 0, 4);
        System.out.println("garbage " + new int[100].length);
        System.out.println(Arrays.toString(strings));
    }
}
