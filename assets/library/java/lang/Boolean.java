package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;
import stillpoint.Classes;
import stillpoint.Vm;

public final class Boolean implements Serializable, Comparable<Boolean>, Constable {
    public static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);
    @SuppressWarnings("unchecked")
    public static final Class<Boolean> TYPE = (Class<Boolean>) Classes.mirror(Vm.BOOLEAN);

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { this(parseBoolean(text)); }

    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
    public static boolean getBoolean(String property) { return parseBoolean(System.getProperty(property)); }

    public static boolean parseBoolean(String text) {
        if (text == null || text.length() != 4) return false;
        for (int i = 0; i < 4; i++) {
            if ((text.charAt(i) | 0x20) != "true".charAt(i)) return false;
        }
        return true;
    }

    public boolean booleanValue() { return value; }
    public boolean equals(Object other) { return other instanceof Boolean && value == ((Boolean) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static String toString(boolean value) { return String.valueOf(value); }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}
