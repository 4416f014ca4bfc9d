package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;
import stillpoint.Mutator;
import stillpoint.Vm;

/**
 * Each thread has a table from ThreadLocal to value. As on HotSpot, the key is weak but the value is strong, so a value
 * outlives its dead key until the table is next tidied or the thread ends. That is the well-known leak.
 */
public class ThreadLocal<T> {
    private final int hash = Vm.identityHash(this);

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<S>() {
            protected S initialValue() { return supplier.get(); }
        };
    }

    protected T initialValue() { return null; }

    /** Gives a new thread its value, if this variable is inherited. */
    void inherit(Table child, Object value) {}

    @SuppressWarnings("unchecked")
    public T get() {
        Entry entry = table().find(this);
        if (entry != null) return (T) entry.value;
        T value = initialValue();
        table().put(this, value);
        return value;
    }

    public void set(T value) { table().put(this, value); }

    public void remove() {
        Table table = table();
        Entry entry = table.find(this);
        if (entry == null) return;
        entry.clear();
        table.tidy(hash & table.buckets.length - 1);
    }

    private static Table table() {
        Mutator self = Thread.currentThread().mutator;
        if (self.locals == null) self.locals = new Table();
        return (Table) self.locals;
    }

    static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;
        Entry next;

        Entry(ThreadLocal<?> key, Object value) {
            super(key);
            this.value = value;
        }
    }

    static final class Table {
        Entry[] buckets = new Entry[8];
        private int size;

        Entry find(ThreadLocal<?> key) {
            Entry entry = buckets[key.hash & buckets.length - 1];
            while (entry != null && entry.get() != key) entry = entry.next;
            return entry;
        }

        void put(ThreadLocal<?> key, Object value) {
            Entry entry = find(key);
            if (entry != null) {
                entry.value = value;
                return;
            }
            tidy(key.hash & buckets.length - 1);
            if (size >= buckets.length) {
                for (int i = 0; i < buckets.length; i++) tidy(i);
                if (2 * size > buckets.length) grow();
            }
            link(new Entry(key, value));
        }

        /** Drops the entries of one bucket whose keys are gone. */
        void tidy(int index) {
            Entry chain = buckets[index];
            buckets[index] = null;
            for (Entry entry = chain; entry != null; entry = entry.next) size--;
            linkAll(chain);
        }

        private void grow() {
            Entry[] old = buckets;
            buckets = new Entry[2 * old.length];
            size = 0;
            for (Entry chain : old) linkAll(chain);
        }

        private void linkAll(Entry chain) {
            while (chain != null) {
                Entry next = chain.next;
                link(chain);
                chain = next;
            }
        }

        private void link(Entry entry) {
            ThreadLocal<?> key = entry.get();
            if (key == null) return;
            int index = key.hash & buckets.length - 1;
            entry.next = buckets[index];
            buckets[index] = entry;
            size++;
        }

        Table forChild() {
            Table child = new Table();
            for (Entry chain : buckets) {
                for (Entry entry = chain; entry != null; entry = entry.next) {
                    ThreadLocal<?> key = entry.get();
                    if (key != null) key.inherit(child, entry.value);
                }
            }
            return child.size == 0 ? null : child;
        }
    }
}
