package java.util;

public class Stack<E> extends Vector<E> {
    public boolean empty() { return isEmpty(); }
    public synchronized E peek() { return get(top()); }
    public synchronized E pop() { return remove(top()); }

    public E push(E element) {
        addElement(element);
        return element;
    }

    public synchronized int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }

    private int top() {
        if (isEmpty()) throw new EmptyStackException();
        return size() - 1;
    }
}
