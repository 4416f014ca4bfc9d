package java.util;

import java.io.Serializable;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    static final class Node<E> {
        E item;
        Node<E> next, prev;
    }

    int size;
    Node<E> first, last;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> other) { addAll(other); }

    public int size() { return size; }
    public E get(int index) { return nodeAt(index).item; }
    public E getFirst() { return Checks.found(first).item; }
    public E getLast() { return Checks.found(last).item; }
    public void addFirst(E element) { linkBefore(first, element); }
    public void addLast(E element) { linkBefore(null, element); }
    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }
    public E remove(int index) { return unlink(nodeAt(index)); }
    public E removeFirst() { return unlink(Checks.found(first)); }
    public E removeLast() { return unlink(Checks.found(last)); }
    public ListIterator<E> listIterator(int index) { return new Walker(index, index == size ? null : nodeAt(index)); }
    public Iterator<E> descendingIterator() { return ReversedList.backwards(this); }
    public Object clone() { return new LinkedList<>(this); }

    public boolean add(E element) {
        linkBefore(null, element);
        return true;
    }

    private Node<E> nodeAt(int index) {
        if (index < 0 || index >= size) throw Checks.badIndex(index, size);
        Node<E> node;
        if (index < size / 2) {
            for (node = first; index > 0; index--) node = node.next;
        } else {
            for (node = last; index < size - 1; index++) node = node.prev;
        }
        return node;
    }

    /** Null stands for the end of the list. */
    void linkBefore(Node<E> successor, E element) {
        Node<E> node = new Node<>();
        node.item = element;
        join(predecessorOf(successor), node);
        join(node, successor);
        size++;
        modCount++;
    }

    E unlink(Node<E> node) {
        E element = node.item;
        join(node.prev, node.next);
        // A dead node in the old generation would otherwise keep young neighbours alive until a full collection.
        node.item = null;
        node.prev = node.next = null;
        size--;
        modCount++;
        return element;
    }

    Node<E> predecessorOf(Node<E> node) { return node == null ? last : node.prev; }

    private void join(Node<E> left, Node<E> right) {
        if (left == null) first = right;
        else left.next = right;
        if (right == null) last = left;
        else right.prev = left;
    }

    final class Walker implements ListIterator<E> {
        private int position;
        private Node<E> ahead, returned;
        private int expectedModCount = modCount;

        Walker(int position, Node<E> ahead) {
            this.position = position;
            this.ahead = ahead;
        }

        public boolean hasNext() { return position < size; }
        public boolean hasPrevious() { return position > 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }
        public void set(E element) { current().item = element; }

        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            returned = Checks.found(ahead);
            ahead = ahead.next;
            position++;
            return returned.item;
        }

        public E previous() {
            Checks.unchanged(modCount, expectedModCount);
            returned = ahead = Checks.found(predecessorOf(ahead));
            position--;
            return returned.item;
        }

        public void remove() {
            if (current() == ahead) ahead = ahead.next;
            else position--;
            unlink(returned);
            returned = null;
            expectedModCount = modCount;
        }

        public void add(E element) {
            Checks.unchanged(modCount, expectedModCount);
            linkBefore(ahead, element);
            position++;
            returned = null;
            expectedModCount = modCount;
        }

        private Node<E> current() {
            Checks.unchanged(modCount, expectedModCount);
            if (returned == null) throw new IllegalStateException();
            return returned;
        }
    }
}
