package java.lang;

import stillpoint.Classes;
import stillpoint.Vm;

public final class Void {
    @SuppressWarnings("unchecked")
    public static final Class<Void> TYPE = (Class<Void>) Classes.mirror(Vm.VOID);

    private Void() {}
}
