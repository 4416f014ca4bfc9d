// HashSet, LinkedHashSet, TreeSet and TreeMap: set algebra, order and navigation.
import java.util.*;

public class SetsAndTrees {
    public static void main(String[] args) {
        List<Set<Integer>> sets = List.of(new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>());
        for (Set<Integer> set : sets) {
            for (int i = 0; i < 20; i++) set.add(i * i * 7 % 53 - 10);
            System.out.println(set + " " + set.add(-10) + " " + set.remove(18) + " " + set.hashCode());
            set.removeAll(List.of(-3, 0));
            set.retainAll(new HashSet<>(List.of(-10, -3, 6, 14, 30, 99)));
            System.out.println(set + " " + set.containsAll(Set.of(-10, 6)) + " " + set.equals(sets.get(0)));
        }
        TreeMap<Integer, String> tree = new TreeMap<>();
        for (int i = 0; i < 60; i++) tree.put(i * 37 % 101, "v" + i);
        for (int i = 0; i < 101; i += 3) tree.remove(i);
        System.out.println(tree.keySet() + " " + tree.firstKey() + " " + tree.lastEntry());
        System.out.println(tree.floorKey(50) + " " + tree.ceilingKey(51) + " " + tree.higherKey(100));
        System.out.println(tree.headMap(12) + " " + tree.tailMap(90) + " " + tree.pollFirstEntry());
        TreeSet<String> words = new TreeSet<>(Comparator.comparing(String::length));
        words.addAll(List.of("eden", "old", "card", "survivor", "to"));
        System.out.println(words + " " + words.first() + " " + words.ceiling("12345") + " " + words.pollLast());
        System.out.println(words.contains("any"));
    }
}
