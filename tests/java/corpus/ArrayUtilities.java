// Arrays and Collections: sorting, searching, copying, filling, hashing and views.
import java.util.*;

public class ArrayUtilities {
    public static void main(String[] args) {
        int[] ints = new int[60];
        Arrays.setAll(ints, i -> i * 7919 % 101 - 50);
        Arrays.sort(ints);
        System.out.println(Arrays.toString(ints) + " " + Arrays.hashCode(ints));
        System.out.println(Arrays.binarySearch(ints, ints[17]) + " " + Arrays.binarySearch(ints, 999));
        double[] doubles = {Double.NaN, 0.0, -0.0, 2.5, Double.NEGATIVE_INFINITY};
        Arrays.sort(doubles);
        long[] longs = Arrays.copyOf(new long[] {1L << 40, -1}, 5);
        Arrays.fill(longs, 3, 5, 9);
        System.out.println(Arrays.toString(doubles) + Arrays.toString(Arrays.copyOfRange(longs, 1, 6)));
        System.out.println(Arrays.equals(ints, ints.clone()) + Arrays.deepToString(new Object[] {new int[2][1], null}));
        String[] words = {"mark", "sweep", "copy", "age", "card", "compact"};
        Arrays.sort(words, (a, b) -> a.length() - b.length());
        System.out.println(Arrays.toString(words) + Arrays.copyOf(words, 1).getClass().getSimpleName());
        List<String> view = Arrays.asList(words);
        Collections.reverse(view);
        Collections.swap(view, 0, 2);
        System.out.println(words[0] + " " + Collections.max(view) + " " + Collections.min(view));
        Collections.sort(view);
        System.out.println(view + " " + Collections.binarySearch(view, "copy"));
        System.out.println(Collections.frequency(Collections.nCopies(3, "x"), "x") + " " + Collections.emptyList());
        try {
            Collections.unmodifiableList(view).set(0, "no");
        } catch (UnsupportedOperationException e) {
            System.out.println("unmodifiable");
        }
    }
}
