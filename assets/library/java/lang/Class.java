package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;
import stillpoint.Classes;
import stillpoint.Literals;
import stillpoint.Vm;

/** Names and subtyping only: there is no reflection. */
public final class Class<T> implements Serializable, Constable {
    private static final int INTERFACE = 0x200, ENUM = 0x4000, SUPER = 0x20;

    private final int type;
    private String name;

    public Class(Vm internal, int type) { this.type = type; }

    private Class<?> related(int what) {
        int other = Vm.aboutClass(type, what);
        return other < 0 ? null : Classes.mirror(other);
    }

    public String getName() {
        if (name == null) name = Classes.name(type);
        return name;
    }

    public String getSimpleName() { return Literals.text(Vm.aboutClass(type, Vm.SIMPLE_NAME)); }
    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }
    public String toString() { return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName(); }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    /** Goes by javac's way of naming nested classes, where a digit after a $ marks a local or anonymous one. */
    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element + "[]";
        }
        char[] text = getName().toCharArray();
        for (int i = text.length - getSimpleName().length() - 1; i >= 0; i--) {
            if (text[i] != '$') continue;
            if (i + 1 == text.length || text[i + 1] >= '0' && text[i + 1] <= '9') return null;
            text[i] = '.';
        }
        return new String(text);
    }

    public int getModifiers() { return Vm.aboutClass(type, Vm.FLAGS) & ~SUPER; }
    public boolean isArray() { return Vm.aboutClass(type, Vm.ELEMENT) >= 0; }
    public boolean isPrimitive() { return type <= Vm.VOID; }
    public boolean isInterface() { return (getModifiers() & INTERFACE) != 0; }
    public boolean isEnum() { return (getModifiers() & ENUM) != 0 && related(Vm.SUPERCLASS) == Enum.class; }
    public boolean isRecord() { return related(Vm.SUPERCLASS) == Record.class; }
    public boolean isAnonymousClass() { return Vm.textLength(Vm.aboutClass(type, Vm.SIMPLE_NAME)) == 0; }
    public boolean desiredAssertionStatus() { return false; }
    public Class<?> getComponentType() { return related(Vm.ELEMENT); }
    public Class<?> componentType() { return related(Vm.ELEMENT); }
    public boolean isInstance(Object object) { return object != null && Vm.isSubclass(Vm.classOf(object), type); }
    public boolean isAssignableFrom(Class<?> other) { return other == this || Vm.isSubclass(other.type, type); }

    @SuppressWarnings("unchecked")
    public Class<? super T> getSuperclass() { return isInterface() ? null : (Class<? super T>) related(Vm.SUPERCLASS); }

    @SuppressWarnings("unchecked")
    public T[] getEnumConstants() { return (T[]) Vm.enumConstants(type); }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> other) {
        if (!other.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }
}
