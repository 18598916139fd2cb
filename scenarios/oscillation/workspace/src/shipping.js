export function shippingFee({ total, kg }) {
  if (kg > 20) return 30;
  if (total >= 100) return 0;
  return 5;
}
