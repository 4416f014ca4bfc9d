package java.util;

import java.io.Serializable;

public final class Collections {
    private Collections() {}

    public static <T> List<T> emptyList() { return nCopies(0, null); }
    public static <T> Set<T> emptySet() { return new ReadOnlySet<>(new HashSet<>()); }
    public static <K, V> Map<K, V> emptyMap() { return new ReadOnlyMap<>(new HashMap<>()); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> List<T> singletonList(T element) { return nCopies(1, element); }
    public static <T> Set<T> singleton(T element) { return new ReadOnlySet<>(new HashSet<>(singletonList(element))); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>(2);
        map.put(key, value);
        return new ReadOnlyMap<>(map);
    }

    public static <T> List<T> nCopies(int count, T element) {
        Checks.capacity(count, "List length = ");
        return new Copies<>(count, element);
    }

    static final class Copies<T> extends AbstractList<T> implements RandomAccess, Serializable {
        private final int count;
        private final T element;

        Copies(int count, T element) {
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }

        public T get(int index) {
            if (index < 0 || index >= count) throw Checks.badIndex(index, count);
            return element;
        }

        public void sort(Comparator<? super T> order) {
            if (count > 1) throw new UnsupportedOperationException();
        }
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) { return ReadOnlyList.viewOf(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnlySet<>(set); }
    public static <T> List<T> synchronizedList(List<T> list) { return new SynchronizedList<>(list, null); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return new SynchronizedSet<>(set, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new SynchronizedMap<>(map, null); }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new ReadOnlyMap<>(map);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) {
        return new ReadOnlyCollection<>(collection);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> collection) {
        return new SynchronizedCollection<>(collection, null);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new KeySet<E, Boolean>(map) {
            public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
            public boolean remove(Object element) { return map.remove(element) != null; }
        };
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return (Comparator) Comparator.reverseOrder(); }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return order == null ? reverseOrder() : order.reversed();
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Sorting.search(list, 0, list.size(), key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Sorting.search(list, 0, list.size(), key, order);
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) {
        return min(all, null);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) {
        return max(all, null);
    }

    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) { return most(all, order, -1); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return most(all, order, 1); }

    private static <T> T most(Collection<? extends T> all, Comparator<? super T> order, int sign) {
        Iterator<? extends T> each = all.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T rival = each.next();
            if (Integer.signum(Sorting.compare(rival, best, order)) == sign) best = rival;
        }
        return best;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static void reverse(List<?> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        for (int rest = list.size(); rest > 1; rest--) swap(list, rest - 1, random.nextInt(rest));
    }

    public static void rotate(List<?> list, int distance) {
        if (list.isEmpty()) return;
        int split = Math.floorMod(distance, list.size());
        reverse(list);
        reverse(list.subList(0, split));
        reverse(list.subList(split, list.size()));
    }

    public static <T> void fill(List<? super T> list, T value) { copy(list, nCopies(list.size(), value)); }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        ListIterator<? super T> each = target.listIterator();
        for (T element : source) {
            each.next();
            each.set(element);
        }
    }

    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= collection.add(element);
        return changed;
    }

    public static int frequency(Collection<?> all, Object wanted) {
        int count = 0;
        for (Iterator<?> each = all.iterator(); AbstractCollection.skipPast(each, wanted); ) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object element : b) {
            if (a.contains(element)) return false;
        }
        return true;
    }

    public static <T> Enumeration<T> enumeration(Collection<T> all) {
        Iterator<T> each = all.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return each.hasNext(); }
            public T nextElement() { return each.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> each) {
        ArrayList<T> list = new ArrayList<>();
        while (each.hasMoreElements()) list.add(each.nextElement());
        return list;
    }
}
