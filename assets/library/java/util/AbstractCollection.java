package java.util;

import java.util.function.Predicate;
import stillpoint.ArraySupport;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }
    public boolean contains(Object element) { return skipPast(iterator(), element); }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { return removeNext(iterator(), element); }
    public boolean removeAll(Collection<?> other) { return removeIf(memberOf(other)); }
    public boolean retainAll(Collection<?> other) { return removeIf(memberOf(other).negate()); }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) changed |= add(element);
        return changed;
    }

    public void clear() {
        for (Iterator<E> each = iterator(); each.hasNext(); each.remove()) each.next();
    }

    /** The size is only a hint, since a concurrent or weak collection can change on the way. */
    public Object[] toArray() {
        Object[] all = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == all.length) all = Arrays.copyOf(all, 2 * count + 1);
            all[count++] = element;
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    public <T> T[] toArray(T[] into) {
        Object[] all = toArray();
        if (into.length < all.length) into = (T[]) ArraySupport.like(into, all.length);
        System.arraycopy(all, 0, into, 0, all.length);
        if (into.length > all.length) into[all.length] = null;
        return into;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }

    static boolean skipPast(Iterator<?> each, Object element) {
        while (each.hasNext()) {
            if (Objects.equals(element, each.next())) return true;
        }
        return false;
    }

    static boolean removeNext(Iterator<?> each, Object element) {
        boolean found = skipPast(each, element);
        if (found) each.remove();
        return found;
    }

    private static Predicate<Object> memberOf(Collection<?> collection) {
        Objects.requireNonNull(collection);
        return new Predicate<Object>() {
            public boolean test(Object element) { return collection.contains(element); }
        };
    }
}
