package rempi.core.traffic;

import java.util.List;

/** Several observers as one. */
record Audience(List<Observer> observers) implements Observer {
  @Override
  public void entered() {
    observers.forEach(Observer::entered);
  }

  @Override
  public void left() {
    observers.forEach(Observer::left);
  }

  @Override
  public void starting(Transfer transfer) {
    observers.forEach(observer -> observer.starting(transfer));
  }

  @Override
  public void completed(Transfer transfer) {
    observers.forEach(observer -> observer.completed(transfer));
  }

  @Override
  public void dropped(Transfer transfer, boolean cancelled) {
    observers.forEach(observer -> observer.dropped(transfer, cancelled));
  }

  @Override
  public void created(String what, long handle) {
    observers.forEach(observer -> observer.created(what, handle));
  }

  @Override
  public void freed(long handle) {
    observers.forEach(observer -> observer.freed(handle));
  }

  @Override
  public void threadEnded() {
    observers.forEach(Observer::threadEnded);
  }
}
