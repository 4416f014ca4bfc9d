// A hash map of boxed numbers, which keeps gaining and losing entries.
import java.util.HashMap;

public class Maps {
    public static void main(String[] args) {
        HashMap<Integer, Integer> counts = new HashMap<>();
        int seed = 1;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            seed = seed * 1103515245 + 12345;
            Integer key = seed >>> 15;
            Integer count = counts.get(key);
            if (count != null && count == 3) counts.remove(key);
            else counts.put(key, count == null ? 1 : count + 1);
        }
        System.out.println(counts.size());
    }
}
