// Object's methods and the names of classes: nested, local, anonymous, array and primitive.
public class ClassNames {
    interface Shape { }
    static class Square implements Shape {
        @Override public int hashCode() { return 0xCAFEBABE; }

        class Corner { }
    }

    static void show(Class<?> c) {
        System.out.println(c + " | " + c.getName() + " | " + c.getSimpleName() + " | " + c.isArray() + " "
            + c.isInterface() + " " + c.isPrimitive());
    }

    public static void main(String[] args) {
        class Local { }
        Class<?>[] all = {Object.class, Shape.class, Square.Corner.class, Local.class, new Object() { }.getClass(),
            int.class, void.class, long[][].class, args.getClass(), java.util.Map.Entry.class};
        for (Class<?> c : all) show(c);
        Object square = new Square(), plain = new Object();
        System.out.println(square + " " + square.equals(new Square()) + " " + (square.getClass() == Square.class));
        System.out.println(plain.toString().equals("java.lang.Object@" + Integer.toHexString(plain.hashCode())));
        System.out.println(Shape.class.isInstance(square) + " " + Shape.class.isInstance(null));
        System.out.println(Square.class.getSuperclass() + " " + Object.class.getSuperclass());
        System.out.println(System.identityHashCode(null));
    }
}
