// Every kind of method reference, with boxing, unboxing, widening, dropped results, varargs and arrays.
import java.util.function.*;

public class MethodReferences {
    interface Named { default String name() { return "named"; } static String fixed() { return "fixed"; } }

    static class Animal implements Named {
        final int legs;

        Animal() { this(4); }
        Animal(int legs) { this.legs = legs; }
        String sound() { return "noise" + legs; }
        private long weight() { return legs * 10L; }
    }

    static class Dog extends Animal {
        @Override String sound() { return "woof"; }
        Supplier<String> inherited() { return super::sound; }
    }

    static long twice(long v) { System.out.print("twice "); return v * 2; }
    static String kind(Object o) { return o.getClass().getSimpleName(); }
    static int count(String... words) { return words.length; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Supplier<Animal> plain = Animal::new;
        Function<Integer, Animal> legged = Animal::new;
        Function<Animal, String> sound = Animal::sound;
        Function<Named, String> name = Named::name;
        Supplier<String> bound = new Dog()::sound, fixed = Named::fixed;
        System.out.println(sound.apply(legged.apply(2)) + " " + sound.apply(new Dog()) + " " + name.apply(plain.get()));
        System.out.println(bound.get() + " " + fixed.get() + " " + new Dog().inherited().get());
        Function<Integer, Long> boxing = MethodReferences::twice;
        Function<Character, Object> fromChar = MethodReferences::twice;
        IntToDoubleFunction widening = MethodReferences::twice;
        IntConsumer dropping = MethodReferences::twice;
        dropping.accept(1);
        System.out.println(boxing.apply(-21) + " " + fromChar.apply('a') + " " + widening.applyAsDouble(-4));
        DoubleFunction<String> kind = MethodReferences::kind;
        ToDoubleFunction<Animal> weight = Animal::weight;
        Supplier<Integer> seven = () -> 7;
        LongSupplier unboxing = seven::get;
        System.out.println(kind.apply(1) + " " + weight.applyAsDouble(new Dog()) + " " + unboxing.getAsLong());
        IntFunction<int[][]> rows = int[][]::new;
        UnaryOperator<int[][]> copy = int[][]::clone;
        BiFunction<String, String, Integer> varargs = MethodReferences::count;
        Consumer<Object> print = System.out::println;
        print.accept(copy.apply(rows.apply(3)).length + varargs.apply("a", "b"));
        Animal none = null;
        try { bound = none::sound; } catch (NullPointerException e) { print.accept("null receiver"); }
        try { boxing.apply(null); } catch (NullPointerException e) { print.accept("null argument"); }
        try { ((Function) sound).apply("text"); } catch (ClassCastException e) { print.accept("wrong argument"); }
    }
}
