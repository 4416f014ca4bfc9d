package stillpoint;

import java.lang.ref.WeakReference;

/** The interned strings that are not literals. It holds them weakly, so interning keeps nothing alive. */
public final class StringTable {
    private StringTable() {}

    private static final class Entry extends WeakReference<String> {
        Entry next;

        Entry(String string) { super(string); }
    }

    private static Entry[] buckets;
    /** Counts the entries whose strings have died too, until the next rebuild. */
    private static int size;

    public static synchronized String intern(String string) {
        if (buckets == null) buckets = new Entry[16];
        for (Entry entry = buckets[indexOf(string)]; entry != null; entry = entry.next) {
            String known = entry.get();
            if (string.equals(known)) return known;
        }
        if (size >= buckets.length) rebuild();
        link(new Entry(string), string);
        return string;
    }

    private static int indexOf(String string) {
        int hash = string.hashCode();
        return (hash ^ hash >>> 16) & buckets.length - 1;
    }

    private static void link(Entry entry, String string) {
        int index = indexOf(string);
        entry.next = buckets[index];
        buckets[index] = entry;
        size++;
    }

    private static void rebuild() {
        Entry[] old = buckets;
        int live = 0, length = 16;
        for (Entry first : old) {
            for (Entry entry = first; entry != null; entry = entry.next) live += entry.get() == null ? 0 : 1;
        }
        while (length < 2 * live) length *= 2;
        buckets = new Entry[length];
        size = 0;
        for (Entry entry : old) {
            while (entry != null) {
                Entry next = entry.next;
                String string = entry.get();
                if (string != null) link(entry, string);
                entry = next;
            }
        }
    }
}
