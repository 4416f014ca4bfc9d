package java.util;

import java.io.Serializable;

/** The keys of a HashMap, whose values are all null. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    HashMap<E, Object> map;

    public HashSet() { map = new HashMap<>(); }
    public HashSet(int capacity) { map = new HashMap<>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<>(capacity, loadFactor); }
    HashSet(HashMap<E, Object> map) { this.map = map; }

    public HashSet(Collection<? extends E> other) {
        this(HashMap.capacityFor(Math.max(other.size(), 12)));
        addAll(other);
    }

    public static <E> HashSet<E> newHashSet(int elements) { return new HashSet<>(HashMap.capacityFor(elements)); }

    public int size() { return map.size; }
    public boolean contains(Object element) { return map.containsKey(element); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public boolean remove(Object element) { return map.unlink(map.entryFor(element)) != null; }
    public void clear() { map.clear(); }

    public boolean add(E element) {
        int before = map.size;
        map.put(element, null);
        return map.size != before;
    }

    public Object clone() {
        try {
            HashSet<E> twin = (HashSet<E>) super.clone();
            twin.map = (HashMap<E, Object>) map.clone();
            return twin;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
