// ArrayList, LinkedList and immutable lists: editing, iterators, views, equality and failing fast.
import java.util.*;

public class Lists {
    static void exercise(List<Integer> list) {
        for (int i = 0; i < 14; i++) list.add(i * 5 % 14);
        list.add(2, 200);
        System.out.println(list.remove(1) + " " + list.remove((Integer) 200) + " " + list.set(0, -1) + " " + list);
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() % 4 == 0) it.remove();
        ListIterator<Integer> back = list.listIterator(list.size());
        while (back.hasPrevious()) back.set(back.previous() + 1);
        list.addAll(List.of(7, 7, 300));
        System.out.println(list + " " + list.indexOf(7) + " " + list.lastIndexOf(7) + " " + list.contains(300));
        list.subList(1, 3).clear();
        list.removeIf(v -> v == 7);
        list.replaceAll(v -> v * 2);
        list.sort(null);
        System.out.println(list + " " + list.hashCode() + " " + list.toArray(new Integer[0]).length);
        try { list.get(99); } catch (IndexOutOfBoundsException e) { System.out.println("no such index"); }
        try {
            for (int v : list) list.add(v);
        } catch (ConcurrentModificationException e) {
            System.out.println("fails fast at " + list.size());
        }
    }

    public static void main(String[] args) {
        List<Integer> array = new ArrayList<>(), linked = new LinkedList<>();
        exercise(array);
        exercise(linked);
        System.out.println(array.equals(linked) + " " + List.copyOf(linked).equals(array));
        try { List.of(1).add(2); } catch (UnsupportedOperationException e) { System.out.println("immutable"); }
    }
}
