package java.lang.ref;

import stillpoint.Vm;

/** The linker adds the fields, for the referent and the queue, because the collector treats them specially. */
public abstract class Reference<T> {
    Reference(T referent, ReferenceQueue<? super T> queue) {
        Vm.setReferent(this, referent);
        if (queue != null) Vm.setQueue(this, queue);
    }

    @SuppressWarnings("unchecked")
    public T get() { return (T) Vm.referent(this); }

    public final boolean refersTo(T object) { return Vm.referent(this) == object; }
    public void clear() { Vm.setReferent(this, null); }
    protected Object clone() throws CloneNotSupportedException { throw new CloneNotSupportedException(); }

    public boolean enqueue() {
        Vm.setReferent(this, null);
        return Vm.enqueue(this);
    }

    /** An empty method would be inlined away. This comparison needs the object, so it stays a root until here. */
    public static void reachabilityFence(Object object) {
        if (object == Fence.nothing) Fence.nothing = null;
    }

    private static final class Fence {
        static volatile Object nothing;
    }
}
