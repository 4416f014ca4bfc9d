package stillpoint;

/** Turns the linker's texts into strings. A literal takes no room on the heap until it is first used. */
public final class Literals {
    private Literals() {}

    public static String resolve(int slot, int text) {
        Object known = Vm.root(slot);
        return (String) (known != null ? known : Vm.claimRoot(slot, text(text)));
    }

    /** A new string, or null for -1. */
    public static String text(int text) {
        if (text < 0) return null;
        char[] characters = new char[Vm.textLength(text)];
        Vm.copyText(text, characters);
        return new String(null, characters);
    }
}
