// HashMap's order through resizes, colliding and null keys, the default methods, and LinkedHashMap as an LRU cache.
import java.util.*;

public class HashMaps {
    record Clash(int id) { @Override public int hashCode() { return 1; } }

    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        for (String w : "the world stops when the last thread of the world polls".split(" ")) {
            counts.merge(w, 1, Integer::sum);
        }
        System.out.println(counts + " " + counts.hashCode());
        for (int i = 0; i < 20; i++) counts.putIfAbsent("k" + i * 7, i);
        counts.put(null, null);
        counts.compute("the", (k, v) -> null);
        counts.computeIfPresent("world", (k, v) -> v * 100);
        counts.values().removeIf(v -> v != null && v % 3 == 1);
        for (Map.Entry<String, Integer> e : counts.entrySet()) if (e.getKey() == null) e.setValue(-1);
        System.out.println(counts + " " + counts.getOrDefault("the", 0) + " " + counts.containsValue(200));
        Map<Clash, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < 36; i++) groups.computeIfAbsent(new Clash(i % 12), k -> new ArrayList<>()).add(i);
        System.out.println(groups.remove(new Clash(5)) + " " + groups.get(new Clash(11)) + " " + groups.size());
        Map<Integer, String> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) { return size() > 3; }
        };
        for (int key : new int[] {1, 2, 3, 1, 4, 5, 1}) {
            if (cache.get(key) == null) cache.put(key, "v" + key);
            System.out.println(cache.keySet());
        }
        System.out.println(new HashMap<>(cache).equals(cache) + " " + Map.of(1, "a", 2, "b").get(2));
    }
}
