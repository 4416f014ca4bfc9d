package java.lang;

import stillpoint.ArraySupport;
import stillpoint.Checks;
import stillpoint.Classes;
import stillpoint.Mutator;
import stillpoint.Vm;

public class Object {
    public Object() {}

    public final Class<?> getClass() { return Classes.mirror(Vm.classOf(this)); }
    public int hashCode() { return Vm.identityHash(this); }
    public boolean equals(Object other) { return this == other; }
    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    protected void finalize() throws Throwable {}

    protected Object clone() throws CloneNotSupportedException {
        int type = Vm.classOf(this);
        if (Vm.aboutClass(type, Vm.ELEMENT) >= 0) {
            int length = Vm.lengthOf(this);
            Object array = ArraySupport.allocate(type, length);
            Vm.copyElements(this, 0, array, 0, length);
            return array;
        }
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(Classes.name(type));
        Object copy = ArraySupport.allocate(type, 0);
        Vm.copyFields(this, copy);
        return copy;
    }

    public final void notify() {
        if (!Vm.holdsLock(this)) Checks.illegalMonitor();
        Vm.notify(this, 1);
    }

    public final void notifyAll() {
        if (!Vm.holdsLock(this)) Checks.illegalMonitor();
        Vm.notify(this, Integer.MAX_VALUE);
    }

    public final void wait() throws InterruptedException { Mutator.await(this, 0); }
    public final void wait(long millis) throws InterruptedException { Mutator.await(this, Mutator.toNanos(millis, 0)); }

    public final void wait(long millis, int nanos) throws InterruptedException {
        Mutator.await(this, Mutator.toNanos(millis, nanos));
    }
}
