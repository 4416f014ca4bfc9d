package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean removeAll(Collection<?> other) {
        if (size() <= other.size()) return super.removeAll(other);
        boolean changed = false;
        for (Object element : other) changed |= remove(element);
        return changed;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        try {
            return other instanceof Set && ((Set<?>) other).size() == size() && containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException cannotBeHere) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E element : this) hash += Objects.hashCode(element);
        return hash;
    }
}
