// WeakHashMap drops the entries whose keys have died, and keeps those whose values hold their keys.
import java.util.*;

public class WeakMaps {
    record Key(int id) { }

    static final Key[] HELD = new Key[4];
    static final Map<Key, Object> MAP = new WeakHashMap<>();

    static void fill() {
        for (int i = 0; i < 20; i++) {
            Key key = new Key(i);
            if (i % 5 == 0) HELD[i / 5] = key;
            MAP.put(key, i == 7 ? key : "value" + i);
        }
    }

    static void shrinkTo(int size) throws InterruptedException {
        while (MAP.size() > size) {
            System.gc();
            Thread.sleep(2);
        }
    }

    static void show() {
        Map<Integer, Object> sorted = new TreeMap<>();
        for (Map.Entry<Key, Object> e : MAP.entrySet()) sorted.put(e.getKey().id(), e.getValue());
        System.out.println(sorted + " " + MAP.get(new Key(10)) + " " + MAP.containsKey(new Key(1)));
    }

    public static void main(String[] args) throws InterruptedException {
        fill();
        shrinkTo(5);
        show();
        HELD[2] = null;
        System.out.println(MAP.remove(new Key(0)));
        shrinkTo(3);
        show();
    }
}
