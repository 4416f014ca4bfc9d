// Objects, Optional, Comparator and the combinators of the functional interfaces.
import java.util.*;
import java.util.function.*;

public class Functional {
    record Person(String name, int age) { @Override public String toString() { return name + age; } }

    public static void main(String[] args) {
        System.out.println(Objects.hash(1, "a", null) + " " + Objects.equals(null, null) + Objects.toString(null, "-"));
        try { Objects.requireNonNull(null, "mine"); } catch (NullPointerException e) { System.out.println(e); }
        for (String s : new String[] {"safepoint", "gc", null}) {
            Optional<Integer> length = Optional.ofNullable(s).map(String::length).filter(n -> n > 2);
            System.out.println(length + " " + length.orElse(-1) + " " + length.flatMap(n -> Optional.of(n * 2)));
            length.ifPresentOrElse(System.out::println, () -> System.out.println("absent"));
        }
        try { Optional.empty().get(); } catch (NoSuchElementException e) { System.out.println(e.getMessage()); }
        List<Person> people = new ArrayList<>();
        for (int i = 0; i < 9; i++) people.add(new Person("" + (char) ('a' + i * 5 % 7), 20 + i % 3));
        people.sort(Comparator.comparingInt(Person::age).reversed().thenComparing(Person::name));
        System.out.println(people);
        people.add(null);
        people.sort(Comparator.nullsFirst(Comparator.comparing(Person::name, Comparator.reverseOrder())));
        System.out.println(people);
        Function<Integer, Integer> twice = v -> v * 2, next = v -> v + 1;
        Predicate<String> empty = String::isEmpty;
        IntUnaryOperator square = v -> v * v;
        System.out.println(twice.andThen(next).apply(5) + " " + twice.compose(next).apply(5) + " "
            + empty.negate().and(s -> s.length() < 3).or("long"::equals).test("long") + " "
            + square.andThen(square).applyAsInt(3) + " " + Function.identity().apply("same"));
        Consumer<String> print = System.out::print;
        print.andThen(System.out::println).accept(BinaryOperator.<String>maxBy(String::compareTo).apply("a", "b"));
    }
}
