package stillpoint;

/** Class objects, and the initialisation of classes as in JVMS 5.5. */
public final class Classes {
    private Classes() {}

    /** A class's state. From RUNNING up, it also says in which place the initialiser runs. */
    private static final long NOT_BEGUN = 0, INITIALISED = 1, FAILED = 2, RUNNING = 3;
    private static final long POLL_NANOS = 200_000;

    public static Class<?> mirror(int type) {
        int slot = Vm.aboutClass(type, Vm.MIRROR);
        Object mirror = Vm.root(slot);
        return (Class<?>) (mirror != null ? mirror : Vm.claimRoot(slot, new Class<Object>(null, type)));
    }

    public static String name(int type) { return Literals.text(Vm.aboutClass(type, Vm.NAME)); }

    /** Whether the caller must now run the initialiser. Waits while another thread runs it. */
    public static boolean begin(int type) {
        int slot = Vm.aboutClass(type, Vm.STATE);
        long mine = RUNNING + Vm.aboutRun(Vm.PLACE, 0);
        while (!Vm.swapNumber(slot, NOT_BEGUN, mine)) {
            long state = Vm.number(slot);
            if (state == INITIALISED || state == mine) return false;
            if (state == FAILED) throw new NoClassDefFoundError("Could not initialize class ".concat(name(type)));
            Vm.clearAlert();
            Vm.sleep(POLL_NANOS);
        }
        return true;
    }

    public static void end(int type) { settle(type, INITIALISED); }

    public static void fail(int type, Throwable cause) {
        settle(type, FAILED);
        throw cause instanceof Error ? (Error) cause : new ExceptionInInitializerError(cause);
    }

    private static void settle(int type, long state) {
        int slot = Vm.aboutClass(type, Vm.STATE);
        Vm.swapNumber(slot, Vm.number(slot), state);
    }
}
