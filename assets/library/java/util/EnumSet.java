package java.util;

import java.io.Serializable;

/** Whatever needs all of an enum's constants is missing, since there is no way to ask a class for them. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, E> members;

    private EnumSet(Class<E> type) { members = new EnumMap<>(type); }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<>(type); }
    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) { return other.clone(); }
    public static <E extends Enum<E>> EnumSet<E> of(E a) { return noneOf(a.getDeclaringClass()).with(a); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return of(a).with(b); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return of(a, b).with(c); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) { return of(a, b, c).with(d); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) { return of(a, b, c, d).with(e); }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        Collections.addAll(set, rest);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
        if (other.isEmpty() && !(other instanceof EnumSet)) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = new EnumSet<E>((Class) Enum.class);
        set.addAll(other);
        return set;
    }

    public int size() { return members.size(); }
    public boolean contains(Object element) { return members.containsKey(element); }
    public boolean add(E element) { return members.put(element, element) == null; }
    public boolean remove(Object element) { return members.remove(element) != null; }
    public Iterator<E> iterator() { return members.values().iterator(); }
    public EnumSet<E> clone() { return copyOf((Collection<E>) this); }

    private EnumSet<E> with(E element) {
        add(element);
        return this;
    }
}
