export function shippingFee(total) {
  return total > 60 ? 0 : 5;
}
