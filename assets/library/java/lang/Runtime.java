package java.lang;

import stillpoint.Vm;

public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() { return INSTANCE; }
    public int availableProcessors() { return (int) Vm.aboutRun(Vm.PROCESSORS, 0); }
    public long freeMemory() { return Vm.aboutRun(Vm.FREE_MEMORY, 0); }
    public long totalMemory() { return Vm.aboutRun(Vm.TOTAL_MEMORY, 0); }
    /** The heap does not grow. */
    public long maxMemory() { return totalMemory(); }
    public void gc() { Vm.collect(); }
    public void runFinalization() { Vm.awaitFinalizers(); }
    public void exit(int status) { Vm.exit(status); }
    public void halt(int status) { Vm.exit(status); }
}
